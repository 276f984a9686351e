"""The use cases behind the commands. Each pulls the workbook, does its work in memory, and writes at most once."""
