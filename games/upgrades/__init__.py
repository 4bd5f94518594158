"""From what an earlier release stored to what this one reads. JSON in, JSON out: no rule is imported."""
