from legalize_fix.cli import main

main(prog_name="legalize-fix")
