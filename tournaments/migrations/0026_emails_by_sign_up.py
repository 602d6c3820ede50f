from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0025_mailed_links")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="email_by_sign_up",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
