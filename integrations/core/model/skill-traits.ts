/** What a skill says about working with other skills, hosts and agents. */
export type SkillTraits = object;
