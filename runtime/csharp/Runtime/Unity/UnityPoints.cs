using UnityEngine;

namespace Deadwood
{
    /// <summary>
    /// Converts between Deadwood's places and Unity's. A unit is a metre. Deadwood's z is Unity's y, and its y, which
    /// points down the map, is Unity's -z.
    /// </summary>
    public static class UnityPoints
    {
        public static Point ToPoint(this Vector3 at) => new Point(at.x, at.z == 0 ? 0 : -at.z, at.y);

        /// <summary>Nowhere has NaN for x and z.</summary>
        public static Vector3 ToVector3(this Point at) => new Vector3((float)at.x, (float)at.z, (float)-at.y);
    }
}
