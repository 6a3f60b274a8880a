import { render } from "preact";

render(<h1>Garrison</h1>, document.body);
