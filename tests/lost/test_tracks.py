from hypothesis import given
from hypothesis import strategies as st

from evennia_changeling.world.mechanics.lost.tracks import HARMS, SEVERITIES, ClarityTrack, HealthTrack

lengths = st.integers(1, 14)
clarity_blows = st.lists(st.tuples(st.integers(1, 8), st.sampled_from(SEVERITIES)), max_size=8)
wounds = st.lists(st.tuples(st.integers(1, 8), st.sampled_from(HARMS)), max_size=8)


@given(lengths, clarity_blows, st.booleans())
def test_clarity_agrees_with_marking_boxes_one_at_a_time(length, blows, overwrite):
    track, boxes = ClarityTrack(), [" "] * length
    for amount, severity in blows:
        track = track.hurt(amount, severity, length, overwrite=overwrite)
        for _ in range(amount):
            if severity == "severe" and overwrite and "/" in boxes:
                boxes[boxes.index("/")] = "X"
            elif severity == "severe":
                boxes = ["X", *boxes][:length]
            elif " " in boxes:
                boxes[boxes.index(" ")] = "/"
        assert track.boxes(length) == "".join(boxes)


@given(st.integers(0, 9), st.integers(0, 9), st.integers(1, 12))
def test_healing_mild_never_removes_severe_and_leaves_no_hole(mild, severe, amount):
    healed = ClarityTrack(mild, severe).healed(amount, "mild")
    assert healed == ClarityTrack(max(0, mild - amount), severe)
    assert " " not in healed.boxes(20).rstrip()


@given(lengths, wounds)
def test_health_agrees_with_marking_boxes_one_at_a_time(length, blows):
    track, boxes = HealthTrack(), [" "] * length
    for amount, harm in blows:
        track = track.hurt(amount, harm, length)
        for _ in range(amount):
            for old, new in ((" ", "/X*"[HARMS.index(harm)]), ("/", "X"), ("X", "*")):
                if old in boxes:
                    boxes[boxes.index(old)] = new
                    break
            boxes.sort(key="*X/ ".index)
        assert track.boxes(length) == "".join(boxes)


@given(st.integers(3, 14))
def test_the_last_three_boxes_cost_one_two_and_three(length):
    penalties = [HealthTrack(bashing=damage).penalty(length) for damage in range(length + 1)]
    assert penalties == [0] * (length - 2) + [-1, -2, -3]
