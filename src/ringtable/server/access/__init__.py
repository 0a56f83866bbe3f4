"""Who is asking, and how much each address may ask."""
