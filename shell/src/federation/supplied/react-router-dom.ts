// The router's names that remotes may use. Supplying the whole library would add about 30 kB.
export {
  generatePath,
  Link,
  matchPath,
  Navigate,
  NavLink,
  useBlocker,
  useLocation,
  useMatch,
  useNavigate,
  useParams,
  useSearchParams,
} from 'react-router-dom';
