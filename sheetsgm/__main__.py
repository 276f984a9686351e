from sheetsgm.cli import main

main()
