"""Board sheets: a board as its owner describes it, kept, checked, shared and played on."""
