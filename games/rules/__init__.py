"""The rules the Axis & Allies editions share. An `Edition` supplies the numbers and small policies."""
