"""What every page needs: the session, the language, headers, addresses, forms and errors."""
