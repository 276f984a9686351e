"""Between a workbook's cells and tables' rows: finding a table wherever people have put it, and writing back."""
