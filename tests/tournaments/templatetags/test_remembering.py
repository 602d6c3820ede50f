from itertools import count

from django.template import Context, Template
from django.utils.translation import override


def test_a_part_is_drawn_again_only_for_other_values_or_another_language():
    part = Template("{% load remembering %}{% remember 2 name %}{{ name }} {{ drawing }}{% endremember %}")
    drawings = count(1)

    def draw(name):
        return part.render(Context({"name": name, "drawing": lambda: next(drawings)}))

    assert [draw("<b>"), draw("Bo"), draw("<b>")] == ["&lt;b&gt; 1", "Bo 2", "&lt;b&gt; 1"]
    with override("fr"):
        assert draw("<b>") == "&lt;b&gt; 3"
    assert draw("Bo") == "Bo 4"
