"""A room keeps the address that its teacher picked for pupils."""

STEPS = ("ALTER TABLE rooms ADD COLUMN address TEXT",)
