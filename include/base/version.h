#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define RELEASE "3.0.0"

#endif
