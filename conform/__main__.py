from conform._cli.main import main

main()
