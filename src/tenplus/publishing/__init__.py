"""Play, retold outside the table: the journal and Discord."""
