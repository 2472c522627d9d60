import { FEAR_OPTIONS, GUARD_OPTIONS, type Options, type Settings, SQUAD_OPTIONS } from "earshot";

export const DREAD_OPTIONS = {
  skill: { ...GUARD_OPTIONS.skill, default: 0.8 },
  sightRange: { ...GUARD_OPTIONS.sightRange, default: 9 },
  searchSeconds: { ...SQUAD_OPTIONS.searchSeconds, default: 10 },
  calmSeconds: { ...FEAR_OPTIONS.calmSeconds, default: 100 },
  habituation: FEAR_OPTIONS.habituation,
  habitSeconds: { ...FEAR_OPTIONS.habitSeconds, default: 75 },
  paralysisSeconds: { ...FEAR_OPTIONS.paralysisSeconds, default: 6 },
  plainRadius: {
    default: false,
    about: "Whether every noise reaches everybody within its range, through anything.",
  },
  harmless: { default: false, about: "Whether the residents' hands and shots do the player no harm." },
  residents: {
    default: 3,
    min: 1,
    max: 12,
    unit: "",
    whole: true,
    about: "How many live in a level that marks none. A small level gets fewer.",
  },
  timeLimit: { default: 300, min: 1, max: 3600, unit: "seconds", about: "How long it is until dawn." },
} satisfies Options;

export type DreadSettings = Settings<typeof DREAD_OPTIONS>;
