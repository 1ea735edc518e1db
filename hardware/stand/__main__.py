"""Writes the stand's cut files and its picture: python -m hardware.stand FOLDER"""

from pathlib import Path

import click

from hardware.case.folder import folder_argument, thickness_option, write_folder
from hardware.stand.parts import Stand
from hardware.stand.picture import picture


@click.command(context_settings={"show_default": True})
@thickness_option
@folder_argument
def main(thickness: float, folder: Path) -> None:
    """Write the camera stand's cut files, as SVG and DXF, and a picture of it into FOLDER."""
    stand = Stand(thickness)
    write_folder(folder, {"base": [stand.base()], "arm": stand.arm()}, {"placed": picture(stand)})
    click.echo(f"The lens is {stand.height:g} mm above the mat.")


if __name__ == "__main__":
    main()
