import json
import re
from pathlib import Path

from games.replay import verify

PAGE = Path(__file__).parents[2] / "docs" / "records.md"


def test_every_record_in_the_docs_is_valid():
    blocks = re.findall(r"```json\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    assert [verify(json.loads(block)).get("places") for block in blocks] == [
        [2, 1],
        [1, 2],
        [1, 2],
        [2, 1, 3],
        [2, 1],
        [2, 1, 2],
    ]
