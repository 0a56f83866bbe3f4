"""Only the module in which `MalformedError` was released."""
