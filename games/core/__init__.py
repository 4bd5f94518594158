"""What the rules of every game share: values, refusals, dice, forms and modules."""
