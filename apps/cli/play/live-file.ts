/** Something of the user's that the page is given as it was last saved. */
export interface LiveFile {
  readonly type: string;
  /** Throws an InputError for a save that will not do. */
  read(): Promise<string>;
  /** The files that it is made from now, up to and including the first that is bad or missing. */
  sources(): Promise<URL[]>;
}
