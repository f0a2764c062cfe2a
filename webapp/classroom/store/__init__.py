"""All the SQL. Each function takes a connection that is already inside a transaction."""
