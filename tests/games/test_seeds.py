import hashlib
from collections import Counter

from games.seeds import Stream, commitment, derive


def test_a_derived_seed_is_the_documented_hash():
    assert derive("ab", "dice", 12) == hashlib.sha256(b"2:ab,4:dice,2:12,").hexdigest()
    assert commitment("ab") == hashlib.sha256(b"ab").hexdigest()


def test_a_stream_is_the_digits_of_its_hash():
    """Stored records are checked against these numbers, so they may never change."""
    number, stream = int(derive("ab", "dice", 0), 16), Stream("ab", "dice")
    assert [stream.below(6) for _ in range(20)] == [number // 6**place % 6 for place in range(20)]


def test_every_order_is_as_likely():
    stream = Stream("fair")
    seen = Counter(tuple(stream.shuffled("abc")) for _ in range(6000))
    assert len(seen) == 6
    assert all(900 < times < 1100 for times in seen.values())
