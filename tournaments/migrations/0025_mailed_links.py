from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0024_outbox"),
    ]

    operations = [
        migrations.AddField(
            model_name="accountlink",
            name="mailed",
            field=models.BooleanField(default=False),
        ),
    ]
