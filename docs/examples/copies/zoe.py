def effectifs(ligne: list[str]) -> dict[str, int]:
    return {case: ligne.count(case) for case in ligne}
