"""A teacher's list of classes: opening one, taking control of one, and signing out."""
