export default "default";
export const other = 2;
