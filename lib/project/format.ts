/** The version of the project format that this Gantry reads and writes. */
export const FORMAT = 1;
