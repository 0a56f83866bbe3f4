"""One node among others: a request for a log that another holds is relayed there."""
