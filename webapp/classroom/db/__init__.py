"""The SQLite file that holds every room. schema.sql has its tables."""
