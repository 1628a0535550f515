from whist_cli.cli import main

main(prog_name="whist")
