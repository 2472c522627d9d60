// Other keyboards than Playwright's own, which is always QWERTY.

const CODES = Array.from("QWERTYUIOPASDFGHJKLZXCVBNM", (letter) => `Key${letter}`);
const layoutOf = (typed, others) => ({
  ...Object.fromEntries(CODES.map((code, i) => [code, typed[i]])),
  ...others,
});

/** By code, what each key types. */
export const LAYOUTS = {
  QWERTY: layoutOf("qwertyuiopasdfghjklzxcvbnm", { Minus: "-", Equal: "=" }),
  AZERTY: layoutOf("azertyuiopqsdfghjklwxcvbn,", { Semicolon: "m", Digit6: "-", Minus: ")", Equal: "=" }),
  QWERTZ: layoutOf("qwertzuiopasdfghjklyxcvbnm", { Slash: "-", BracketRight: "+", Minus: "ß" }),
  Dvorak: layoutOf("',.pyfgcrlaoeuidhtn;qjkxbm", { Quote: "-", BracketRight: "=", Semicolon: "s" }),
  Russian: layoutOf("йцукенгшщзфывапролдячсмить"),
};

/** Holds down the key that has `name` printed on it while `act` runs, as somebody would who had read a hint. */
export async function holdNamed(page, layout, name, act = async () => {}) {
  const [code, key] = Object.entries(layout).find(([, typed]) => typed === name.toLowerCase());
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, key });
  await act();
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
}
