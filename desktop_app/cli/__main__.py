from desktop_app.cli.start import main

main()
