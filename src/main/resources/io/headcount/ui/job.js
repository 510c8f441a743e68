// What has been chosen, in the form of Job.java. It lives in the browser's history, so that Back
// undoes a choice and a reload loses none.

export const NO_JOB = {command: "count", inputs: [], options: [], columns: []};

export const state = {
  job: NO_JOB,
  /** The settings that the page may give, by their option. See Offered.java. */
  settings: new Map(),
  /** The roster's first rows and columns, once they have been read. See Preview.java. */
  preview: {columns: [], rows: []},
  statuses: [],
  mostBytes: 0,
  onChange: () => {},
};

export function change(parts) {
  state.job = {...state.job, ...parts};
  history.pushState(state.job, "");
  state.onChange();
}

export const valuesOf = name => state.job.options.filter(option => option.name === name && option.roster < 2).map(({value}) => value);
export const valueOf = name => valuesOf(name)[0] ?? "";
export const inputsFor = role => state.job.inputs.filter(input => input.role === role);
export const columnWith = role => state.preview.columns.find(column => column.role === role);
export const option = (name, value = "") => ({name, value, roster: 0});

export const add = (name, values) => change({options: [...state.job.options, ...values.map(value => option(name, value))]});
export const remove = (name, values) => change({options: state.job.options.filter(one => one.name !== name || !values.includes(one.value))});

/** Takes the new values of some options, by their names. */
export function set(values, parts = {}) {
  const kept = state.job.options.filter(({name, roster}) => !(name in values) || roster === 2);
  change({options: [...kept, ...Object.entries(values).flatMap(([name, all]) => all.map(value => option(name, value)))], ...parts});
}

/** An answer takes the place of what was given for its option, unless their values add up. */
export function answer(options) {
  const isReplaced = old => !state.settings.get(old.name).addsUp && options.some(({name, roster}) => name === old.name && roster === old.roster);
  change({options: [...state.job.options.filter(old => !isReplaced(old)), ...options]});
}

export const isReading = ({name}) => state.settings.get(name).isReading;

/** A condition's column, sign and values. */
export const partsOf = condition => condition.match(/^(.*?)(!=|<=|>=|=|<|>)(.*)$/s).slice(1);

/** Whether an option is about one of these columns. */
export function namesColumn({name, value}, columns) {
  const {kind} = state.settings.get(name);
  if (kind === "CONDITION") return columns.includes(partsOf(value)[0]);
  return kind === "COLUMN" && columns.some(column => value === column || value.startsWith(`${column}:`));
}
