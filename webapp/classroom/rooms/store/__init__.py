"""The SQL for rooms and seats."""
