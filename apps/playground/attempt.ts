import { InputError } from "earshot";

/** The user's mistakes go to `tell`. A fault of ours is thrown on. */
export async function attempt(
  act: () => unknown,
  tell: (message: string, error: InputError) => void,
): Promise<void> {
  try {
    await act();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell(error.message, error);
  }
}
