from demesne.cli.main import main

main(prog_name="demesne")
