import { INCH } from "../model/geometry";
import { disc } from "./svg";

export const Gun = ({ size }: { size: number }) => (
  <g transform={`scale(${size / INCH})`}>
    <path class="carriage" d="M-27-24v34M27-24v34M-27-7h54M0 0v38" />
    <path class="barrel" d="M-6-42h12l4 48a10 10 0 0 1-20 0z" />
    <path class="men" d={disc(-30, 32, 8) + disc(30, 32, 8)} />
  </g>
);
