"""`pegboard doctor`: checks the Pi's set-up and each part, and says how to mend what is wrong."""

from pathlib import Path

import click

from pegboard.doctor.checks import examine
from pegboard.doctor.findings import Finding
from pegboard.doctor.machine import Machine, this_machine
from pegboard.doctor.walk import try_parts
from pegboard.settings.sections import Settings


def run_doctor(
    settings: Settings,
    interactive: bool,
    machine: Machine | None = None,
    state_dir: Path | None = None,
    aim: bool = False,
) -> int:
    """Print what is found, and return the exit status: 1 if anything is at fault."""
    machine = machine or this_machine()
    faults = sum(report(part, finding) for part, finding in examine(settings, machine, state_dir))
    if interactive or aim:
        trials = try_parts(settings, machine, only=None if interactive else "camera")
        faults += sum(report(part, finding) for part, finding in trials)
    click.echo(f"\n{faults or 'No'} fault{'' if faults == 1 else 's'} found.")
    return 1 if faults else 0


def report(part: str, finding: Finding) -> bool:
    colour = {"ok": "green", "FAULT": "red", "note": "yellow"}.get(finding.verdict)
    click.echo(f"{click.style(f'{finding.verdict:6}', fg=colour)}{part:15}{finding.text}")
    if finding.mend:
        click.echo(f"{'':21}Mend: {finding.mend}")
    return finding.verdict == "FAULT"
