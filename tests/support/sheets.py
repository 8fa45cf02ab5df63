"""A move sheet of our own, and its second version."""

ICE = """The Frozen Sound

Cross the Ice
When you set out over the frozen sound, roll +Nerve. On a 10+, hold 2 and choose 1. On a 7-9, hold 1 and \
choose 1. On a miss, the ice speaks first.
- You make good time
- You leave no tracks
- You find a seal hole, and take +1 forward

Read the Sky
When you study the weather from high ground, roll +Wits. On a 10+, hold 3. On a 7-9, hold 1. Spend 1 hold \
to ask:
- When will the wind turn?
- Where is the nearest shelter?

Haul the Sledge
When you drag a load past your strength, roll +Brawn. On a 10+, it moves. On an 8-9, it moves, but take 1 \
harm. On a miss, a runner splits.
"""

ICE_TWO = (
    ICE.replace("Read the Sky", "Watch the Sky").replace("a runner splits", "the traces snap")
    + "\nMake Camp\nWhen you dig in for the night, roll +Wits. On a 10+, you rest. On a 7-9, you sleep.\n"
)

SEALER = """Harpoon
When you wait at a breathing hole, roll +DEX. On a 10+, you eat well. On a 7-9, you eat.
"""
