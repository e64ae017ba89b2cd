// The data that the server gives a commander's map page. The Go package planning says what each field means.

/** @typedef {{ id: string, name: string }} Choice */
/** @typedef {{ name: string, label: string, type: string, optional: boolean, choices?: Choice[] }} Argument */
/**
 * @typedef {object} Form
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {boolean} moves
 * @property {boolean} besides
 * @property {Argument[]} arguments
 */
/**
 * @typedef {object} Unit
 * @property {string} id
 * @property {string} name
 * @property {number} depth
 * @property {string} place
 * @property {string} about
 * @property {string} [unheard]
 * @property {number[]} forms
 */
/** @typedef {{ units: Unit[], forms: Form[], dealings: Form[], noOrders: string }} Palette */
/** @typedef {Record<string, string>} Settings The arguments of an order, as they are typed. */
/** @typedef {{ unit: string, order: string, set: Settings, remove?: boolean }} Change */
/** @typedef {{ route: string[], halts?: number[], arrives: string, words: string }} Course */
/**
 * @typedef {object} Intent
 * @property {"ordered" | "standing" | "following" | "idle" | "doubt" | "refused"} state
 * @property {string} words
 * @property {{ order: string, set: Settings }[]} [orders]
 * @property {string[]} [remarks]
 * @property {Course} [course]
 */
/**
 * @typedef {object} Reach
 * @property {Record<string, { from: string, arrives: string }>} places
 * @property {string} words
 * @property {Record<string, string[]>} offered
 */
/**
 * What the server makes of a draft.
 * @typedef {object} Reply
 * @property {number} turn
 * @property {boolean} stale
 * @property {string} refusal
 * @property {string} text
 * @property {string[] | null} problems
 * @property {string | null} stored
 * @property {number} refused
 * @property {number} inDoubt
 * @property {boolean} unclear
 * @property {Record<string, Intent>} intents
 * @property {string[]} others
 * @property {Record<string, Reach | null>} reach
 * @property {string} receiptHTML
 */
/**
 * @typedef {object} Start
 * @property {Palette | null} palette
 * @property {Reply} reply
 * @property {string} turnInWords
 * @property {boolean} posted
 * @property {Change[] | null} changes
 * @property {string[] | null} reports
 */

/** The name of the order to do nothing. */
export const noOrders = "none";

/** @param {Change} change */
export function takesBack(change) {
  return change.order === noOrders || Boolean(change.remove);
}

/**
 * Reads a list as it is typed.
 * @param {string | undefined} typed
 */
export function itemsOf(typed) {
  return typed ? typed.split(",") : [];
}

/** @param {Argument | undefined} argument */
export function takesPlaces(argument) {
  return argument?.type === "place" || argument?.type === "list of place";
}

/**
 * Returns the argument that lists the places on the way to where an order goes, if it has one.
 * @param {Form} form
 */
export function wayOf(form) {
  const goes = form.moves && form.arguments[0]?.type === "place";
  return goes ? form.arguments.find((argument) => argument.type === "list of place") : undefined;
}
