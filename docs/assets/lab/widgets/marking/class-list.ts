/** One line for each pupil, from the copies, Moodle's worksheet and the teacher's changes. */
import type { Choices } from "../../storage/marking";
import { type Copy, moodleKey } from "./copies";
import { plain } from "./owners";
import type { Participant } from "./worksheet";

export interface Pupil extends Copy {
  /** Its own key, then those of the copies that the teacher merged into it. */
  keys: string[];
  /** Its lines in the worksheet. A group has several. */
  participants: Participant[];
}

const byName = new Intl.Collator("fr", { numeric: true });

export function classList(copies: Copy[], participants: Participant[], choices: Choices): Pupil[] {
  const pupils = withDistinctNames(merged(matched(copies, participants), choices));
  const sortName = (pupil: Pupil) => (choices.isBySurname ? surnameFirst(pupil) : pupil.name);
  return pupils.sort((one, other) => byName.compare(sortName(one), sortName(other)));
}

/** Groups and participants are numbered apart, so a group's number may also be a participant's. */
function matched(copies: Copy[], participants: Participant[]): Pupil[] {
  const groups = new Set(participants.map(({ group }) => nameWords(group)).filter(Boolean));
  const names = participants.map(({ name }) => nameWords(name));
  const known = copies.map((copy) => {
    const words = nameWords(copy.name);
    const id = groups.has(words) ? "" : copy.id;
    const pupil: Pupil = { ...copy, id, keys: [copy.key], participants: [] };
    return { pupil, words };
  });
  const named = (words = "") => known.find((each) => !each.pupil.id && each.words === words)?.pupil;
  const absent: Pupil[] = [];
  for (const [index, participant] of participants.entries()) {
    const { id, name, group } = participant;
    const hasNamesake = names.filter((each) => each === names[index]).length > 1;
    const numbered = known.find(({ pupil }) => pupil.id === id)?.pupil;
    const own = numbered ?? (hasNamesake ? undefined : named(names[index]));
    if (own) own.id = id;
    const pupil = own ?? named(nameWords(group));
    if (pupil) pupil.participants.push(participant);
    else {
      const key = copies.some((copy) => copy.id === id) ? `absent/${id}` : moodleKey(id);
      const blank = { name: name || "Participant", id, files: [] };
      absent.push({ ...blank, key, keys: [key], participants: [participant] });
    }
  }
  return [...known.map(({ pupil }) => pupil), ...absent];
}

/** Without the order, accents and punctuation, which platforms change in a file's name. */
function nameWords(name: string): string {
  const words =
    plain(name)
      .replace(/['’]/g, "")
      .match(/[\p{L}\d]+/gu) ?? [];
  return words.sort().join(" ");
}

function merged(all: Pupil[], { pupils }: Choices): Pupil[] {
  const target = (pupil: Pupil): Pupil => {
    const into = all.find(({ key }) => key === pupils[pupil.key]?.mergedInto);
    return into ? target(into) : pupil;
  };
  for (const pupil of all) {
    const into = target(pupil);
    pupil.name = pupils[pupil.key]?.name || pupil.name;
    if (into === pupil) continue;
    into.keys.push(pupil.key);
    into.files.push(...pupil.files);
    into.participants.push(...pupil.participants);
    into.id ||= pupil.id;
  }
  return all.filter((pupil) => target(pupil) === pupil);
}

function withDistinctNames(pupils: Pupil[]): Pupil[] {
  const names = pupils.map(({ name }) => name);
  for (const [index, pupil] of pupils.entries()) {
    const rank = names.slice(0, index + 1).filter((name) => name === pupil.name).length;
    const hasNamesake = rank > 1 || names.lastIndexOf(pupil.name) > index;
    if (hasNamesake && (pupil.id || rank > 1)) pupil.name += ` (${pupil.id || rank})`;
  }
  return pupils;
}

/** A surname is in capitals, or else follows the first name. Capytale already puts it first. */
function surnameFirst({ name, files }: Pupil): string {
  if (files[0]?.owner.from === "capytale") return name;
  const words = name.split(" ");
  const capitals = words.filter((word) => /^[\p{Lu}'’-]{2,}$/u.test(word));
  return [...(capitals.length > 0 ? capitals : words.slice(1)), ...words].join(" ");
}
