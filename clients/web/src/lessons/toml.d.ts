/** tools/bundle.js reads a TOML file in as text. */
declare module "*.toml" {
  const text: string;
  export default text;
}
