from undertow.cli import main

main()
