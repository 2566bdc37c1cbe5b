# A spreadsheet would run text that starts so as a formula. Python and DuckDB both read the pattern.
FORMULA_START = r"^(?:\s*[=+\-@]|[\t\r])"
