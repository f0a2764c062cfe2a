"""The address at which a monitor asks whether the data can be used."""
