"""What the documents that Python writes share: markup, drawing and the typeface."""
