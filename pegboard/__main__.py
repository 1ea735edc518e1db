from pegboard.cli import main

main(prog_name="pegboard")
