"""The rulebook's examples of research, played through the rules."""

from collections.abc import Callable

from checks.awaw.economy import Case, Example
from games.awaw.chapters.research.projects import AXIS, OPENING_LEVELS, RESEARCH, WEST


def project_limit(given: Case) -> Case:
    example = Example("spring 1944", "research", usa=(given["highest_member_brps"], 100))
    example.do("set_research_project", faction=WEST, project="air-general", results=given["breakthroughs"])
    placement = {"project": "air-drm", "code_name": "Example"}
    return {
        "project_limit": example.do("allocate_rps", faction=WEST, placements=[placement])["limit:air-drm"]
    }


def roll_modifier(given: Case) -> Case:
    key = next(key for key, project in RESEARCH.items() if project.name == given["project"])
    example, general = Example("spring 1942", "research"), f"{RESEARCH[key].category}-general"
    example.do("set_research_project", faction=AXIS, project=general, results=given["breakthroughs"])
    example.do(
        "set_research_project",
        faction=AXIS,
        project=key,
        code_name="Example",
        rps=given["rps"],
        carried=given["carried_modifier"],
        results=given["current_level"] - OPENING_LEVELS[key][AXIS],
    )
    example.until("research")
    found = example.do("roll_for_research", faction=AXIS, project=key, rolls=[3, 3, 3])
    return {"net_modifier": found["research-modifier"]}


EXAMPLES: dict[str, Callable[[Case], Case]] = {"awaw-33": project_limit, "awaw-34": roll_modifier}
