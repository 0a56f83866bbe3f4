"""The aiohttp server around the live tables."""
